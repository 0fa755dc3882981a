<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>org.samovar</groupId>
  <artifactId>samovar-parent</artifactId>
  <version>0.1.0-SNAPSHOT</version>
  <packaging>pom</packaging>

  <properties>
    <checkstyle.version>10.26.1</checkstyle.version>
    <ecj.version>3.41.0</ecj.version>
    <formatter.version>2.80.0</formatter.version>
    <junit.version>5.13.4</junit.version>
    <junit.platform.version>1.13.4</junit.platform.version>
  </properties>
</project>
