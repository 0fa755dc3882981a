<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.samovar</groupId>
    <artifactId>samovar-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../..</relativePath>
  </parent>
  <artifactId>org.samovar.tests.steps</artifactId>
  <packaging>eclipse-plugin</packaging>

  <!-- For plain Maven users; Tycho reads the manifest. -->
  <dependencies>
    <dependency><groupId>org.samovar</groupId><artifactId>org.samovar.core</artifactId><version>${project.version}</version></dependency>
    <dependency><groupId>org.samovar</groupId><artifactId>org.samovar.model</artifactId><version>${project.version}</version></dependency>
    <dependency><groupId>org.samovar</groupId><artifactId>org.samovar.engine</artifactId><version>${project.version}</version></dependency>
  </dependencies>
</project>
