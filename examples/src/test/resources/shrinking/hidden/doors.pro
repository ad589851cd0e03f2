# Rules as someone might write them by hand. They rename the enum, and leave all else as it was.
-keep class !hidden.Doors$Gate,hidden.** { *; }
-keepclassmembers enum * { *; }
-keepattributes *
