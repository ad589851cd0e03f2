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

  <artifactId>ecs-net-zones</artifactId>
  <name>Covey zones</name>
  <description>One world as several zones, which hand entities and their players to each other.</description>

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
      <groupId>dev.covey</groupId>
      <artifactId>ecs-rng</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.covey</groupId>
      <artifactId>ecs-net-cluster</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.covey</groupId>
      <artifactId>ecs-net-netty</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <version>1.5.1</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
