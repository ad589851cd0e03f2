# A folder of definitions is found by its entry in the jar.
-keepdirectories

# These name classes that are optional, or that Android lacks.
-dontwarn com.fasterxml.jackson.core.**,org.yaml.snakeyaml.**
