<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.samovar</groupId>
    <artifactId>samovar-products</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>org.samovar.site</artifactId>
  <packaging>eclipse-repository</packaging>
</project>
