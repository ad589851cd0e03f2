# shellcheck shell=bash disable=SC2154
# The probe as Eclipse's compiler builds it, with Covey's processor.

ecj=$(maven_path org.eclipse.jdt:ecj:3.46.100)
mkdir classes generated
quietly brief_java -cp "$ecj:$processor_path" org.eclipse.jdt.internal.compiler.batch.Main --release 17 \
  -cp "$covey_path" -processorpath "$processor_path" -s generated -d classes "$probe_sources"
brief_java -cp "classes:$covey_path" "$probe_main" "$jvm"
