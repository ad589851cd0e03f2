# Of Commons Compress only bzip2 is used. Its other formats name libraries that are optional.
-dontwarn org.apache.commons.**
