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

  <artifactId>ecs-bom</artifactId>
  <packaging>pom</packaging>
  <name>Covey bill of materials</name>
  <description>One version for all of Covey's artifacts.</description>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>dev.covey</groupId>
        <artifactId>ecs-core</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.covey</groupId>
        <artifactId>ecs-processor</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.covey</groupId>
        <artifactId>ecs-ksp</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.covey</groupId>
        <artifactId>ecs-rng</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.covey</groupId>
        <artifactId>ecs-inspector</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.covey</groupId>
        <artifactId>ecs-definitions</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.covey</groupId>
        <artifactId>ecs-net</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.covey</groupId>
        <artifactId>ecs-net-netty</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.covey</groupId>
        <artifactId>ecs-net-zones</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.covey</groupId>
        <artifactId>ecs-net-cluster</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.covey</groupId>
        <artifactId>ecs-web</artifactId>
        <version>${project.version}</version>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <build>
    <plugins>
      <!-- Published without its parent, whose test libraries and scopes would otherwise reach every game. -->
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>flatten-maven-plugin</artifactId>
        <version>1.7.3</version>
        <configuration>
          <flattenMode>bom</flattenMode>
          <outputDirectory>${project.build.directory}</outputDirectory>
          <updatePomFile>true</updatePomFile>
          <pomElements>
            <dependencies>remove</dependencies>
            <properties>remove</properties>
            <profiles>remove</profiles>
          </pomElements>
        </configuration>
        <executions>
          <execution>
            <phase>package</phase>
            <goals>
              <goal>flatten</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
