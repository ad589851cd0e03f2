# Android's tools keep a game's activity in this way. All other rules must come from Covey's jars.
-keep class dev.covey.probe.AndroidProbe { public static void main(java.lang.String[]); }
