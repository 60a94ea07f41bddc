<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>io.cqlint</groupId>
    <artifactId>cqlint-parent</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>cqlint-conformance</artifactId>
  <description>Tests against a real Cassandra. Not shipped.</description>

  <properties>
    <!-- Tests that start a server run only with -Pserver. -->
    <excludedGroups>server</excludedGroups>
    <spring-data.version>4.5.4</spring-data.version>
  </properties>

  <dependencies>
    <dependency>
      <groupId>io.cqlint</groupId>
      <artifactId>cqlint-cli</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.apache.cassandra</groupId>
      <artifactId>java-driver-core</artifactId>
      <version>4.19.3</version>
    </dependency>
    <dependency>
      <groupId>com.datastax.cassandra</groupId>
      <artifactId>cassandra-driver-core</artifactId>
      <version>3.11.5</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.cassandra</groupId>
      <artifactId>java-driver-mapper-processor</artifactId>
      <version>4.19.3</version>
      <scope>test</scope>
    </dependency>
    <!-- Earlier releases write LIMIT before PER PARTITION LIMIT. -->
    <dependency>
      <groupId>org.apache.cassandra</groupId>
      <artifactId>java-driver-query-builder</artifactId>
      <version>4.19.4</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.springframework.data</groupId>
      <artifactId>spring-data-cassandra</artifactId>
      <version>${spring-data.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <!-- The probe runs inside the server's JVM, and Cassandra 3.11 needs Java 8. -->
          <execution>
            <id>probe</id>
            <goals>
              <goal>compile</goal>
            </goals>
            <configuration>
              <release>8</release>
              <compileSourceRoots>${project.basedir}/src/probe/java</compileSourceRoots>
              <compilerArgs combine.self="override">
                <arg>-Xlint:-options</arg>
                <arg>-proc:none</arg>
              </compilerArgs>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>lint</id>
      <activation>
        <property>
          <name>!quick</name>
        </property>
      </activation>
      <build>
        <plugins>
          <plugin>
            <groupId>com.diffplug.spotless</groupId>
            <artifactId>spotless-maven-plugin</artifactId>
            <configuration>
              <java>
                <includes>
                  <include>src/*/java/**/*.java</include>
                </includes>
              </java>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>
    <profile>
      <id>server</id>
      <properties>
        <groups>server</groups>
        <excludedGroups/>
      </properties>
    </profile>
  </profiles>
</project>
