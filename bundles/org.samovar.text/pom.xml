<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.samovar</groupId>
    <artifactId>samovar-bom</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../maven</relativePath>
  </parent>
  <artifactId>org.samovar.text</artifactId>
  <packaging>eclipse-plugin</packaging>
  <description>Steps for CSV and other text files.</description>

  <!-- For plain Maven users; Tycho reads the manifest. -->
  <dependencies>
    <dependency><groupId>org.samovar</groupId><artifactId>org.samovar.core</artifactId></dependency>
    <dependency><groupId>org.samovar</groupId><artifactId>org.samovar.model</artifactId></dependency>
    <dependency><groupId>org.samovar</groupId><artifactId>org.samovar.engine</artifactId></dependency>
  </dependencies>
</project>
