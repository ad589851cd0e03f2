<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.covey</groupId>
    <artifactId>covey-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>ecs-web</artifactId>
  <name>Covey in the browser</name>
  <description>A TeaVM extension, a frame loop and a WebSocket client, which run a game as WebAssembly.</description>

  <dependencies>
    <dependency>
      <groupId>dev.covey</groupId>
      <artifactId>ecs-net</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.covey</groupId>
      <artifactId>ecs-processor</artifactId>
    </dependency>
    <dependency>
      <groupId>org.teavm</groupId>
      <artifactId>teavm-classlib</artifactId>
      <version>${teavm.version}</version>
    </dependency>
    <dependency>
      <groupId>org.teavm</groupId>
      <artifactId>teavm-extension-spi</artifactId>
      <version>${teavm.version}</version>
    </dependency>
  </dependencies>
</project>
