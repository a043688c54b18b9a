<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.pleat</groupId>
    <artifactId>pleat-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>codec-native</artifactId>
  <description>The C++ library, as a resource for the loader.</description>

  <properties>
    <!-- Outside target/, so that a clean build does not compile zstd again. -->
    <cmake.directory>${project.basedir}/../.cache/native/release</cmake.directory>
  </properties>

  <build>
    <plugins>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <configuration>
          <executable>cmake</executable>
        </configuration>
        <executions>
          <execution>
            <id>configure</id>
            <phase>generate-resources</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <arguments>
                <argument>-S${project.basedir}</argument>
                <argument>-B${cmake.directory}</argument>
                <argument>-GNinja</argument>
                <argument>--log-level=WARNING</argument>
                <argument>-DJAVA_HOME=${java.home}</argument>
                <argument>-DCMAKE_INSTALL_PREFIX=${project.build.outputDirectory}</argument>
              </arguments>
            </configuration>
          </execution>
          <execution>
            <id>build</id>
            <phase>generate-resources</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <arguments>
                <argument>--build</argument>
                <argument>${cmake.directory}</argument>
                <argument>--target</argument>
                <argument>install/strip</argument>
              </arguments>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
