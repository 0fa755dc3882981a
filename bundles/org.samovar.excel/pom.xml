<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.samovar</groupId>
    <artifactId>samovar-bom</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../maven</relativePath>
  </parent>
  <artifactId>org.samovar.excel</artifactId>
  <packaging>eclipse-plugin</packaging>
  <description>Steps for Excel workbooks.</description>

  <!-- For plain Maven users; Tycho reads the manifest. -->
  <dependencies>
    <dependency><groupId>org.samovar</groupId><artifactId>org.samovar.core</artifactId></dependency>
    <dependency><groupId>org.samovar</groupId><artifactId>org.samovar.model</artifactId></dependency>
    <dependency><groupId>org.samovar</groupId><artifactId>org.samovar.engine</artifactId></dependency>
    <dependency><groupId>org.apache.poi</groupId><artifactId>poi-ooxml</artifactId></dependency>
    <!-- Where POI's log goes is the application's choice. -->
    <dependency><groupId>org.apache.logging.log4j</groupId><artifactId>log4j-to-slf4j</artifactId><optional>true</optional></dependency>
  </dependencies>
</project>
