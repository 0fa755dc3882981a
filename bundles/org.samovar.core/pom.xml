<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.samovar</groupId>
    <artifactId>samovar-bom</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../maven</relativePath>
  </parent>
  <artifactId>org.samovar.core</artifactId>
  <packaging>eclipse-plugin</packaging>
  <description>Values, columns, variables and files.</description>

  <!-- For plain Maven users; Tycho reads the manifest. -->
  <dependencies>
    <dependency><groupId>org.apache.commons</groupId><artifactId>commons-compress</artifactId></dependency>
    <dependency><groupId>org.apache.commons</groupId><artifactId>commons-vfs2</artifactId></dependency>
    <dependency><groupId>com.fasterxml.woodstox</groupId><artifactId>woodstox-core</artifactId></dependency>
    <dependency><groupId>org.apache.commons</groupId><artifactId>commons-text</artifactId></dependency>
    <dependency><groupId>commons-io</groupId><artifactId>commons-io</artifactId></dependency>
    <!-- Those above would bring older releases of these than the product is tested with. -->
    <dependency><groupId>commons-codec</groupId><artifactId>commons-codec</artifactId></dependency>
    <dependency><groupId>commons-logging</groupId><artifactId>commons-logging</artifactId></dependency>
    <dependency><groupId>org.apache.commons</groupId><artifactId>commons-lang3</artifactId></dependency>
  </dependencies>
</project>
