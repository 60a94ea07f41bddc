<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>io.cqlint</groupId>
    <artifactId>cqlint-parent</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>cqlint-workspace</artifactId>

  <dependencies>
    <dependency>
      <groupId>io.cqlint</groupId>
      <artifactId>cqlint-extraction</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>io.cqlint</groupId>
      <artifactId>cqlint-testing</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <!-- JGit logs through it. Which binding to use is the embedder's choice. -->
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-api</artifactId>
      <version>2.0.17</version>
    </dependency>
    <dependency>
      <groupId>commons-io</groupId>
      <artifactId>commons-io</artifactId>
      <version>2.22.0</version>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-core</artifactId>
    </dependency>
    <!-- Only for its ignore patterns. -->
    <dependency>
      <groupId>org.eclipse.jgit</groupId>
      <artifactId>org.eclipse.jgit</artifactId>
      <version>7.8.1.202611041320-r</version>
      <exclusions>
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>io.cqlint</groupId>
      <artifactId>cqlint-rules</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
