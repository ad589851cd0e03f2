# The page is sent these records' fields, by name.
-keepattributes Record
-keep class dev.covey.inspector.** extends java.lang.Record { *; }
