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

  <artifactId>ecs-net-postgres</artifactId>
  <name>Covey PostgreSQL queue</name>
  <description>One ticket queue for many match servers, on PostgreSQL through JDBC.</description>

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
      <artifactId>ecs-net-contract</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.postgresql</groupId>
      <artifactId>postgresql</artifactId>
      <version>42.7.15</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.zaxxer</groupId>
      <artifactId>HikariCP</artifactId>
      <version>6.3.0</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
