<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.samovar</groupId>
    <artifactId>samovar-products</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>org.samovar.archives</artifactId>
  <packaging>pom</packaging>

  <!-- These only order the build. -->
  <dependencies>
    <dependency><groupId>org.samovar</groupId><artifactId>org.samovar.product</artifactId><version>${project.version}</version><type>pom</type></dependency>
    <dependency><groupId>org.samovar</groupId><artifactId>org.samovar.site</artifactId><version>${project.version}</version><type>pom</type></dependency>
  </dependencies>

  <properties>
    <archives>default</archives>
  </properties>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <version>3.2.0</version>
        <executions>
          <execution>
            <phase>package</phase>
            <goals><goal>run</goal></goals>
            <configuration>
              <target><ant antfile="archives.xml" target="${archives}"/></target>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>dist</id>
      <properties>
        <archives>dist</archives>
      </properties>
    </profile>
  </profiles>
</project>
