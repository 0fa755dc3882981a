<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.samovar</groupId>
    <artifactId>samovar-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../..</relativePath>
  </parent>
  <artifactId>org.samovar.tests</artifactId>

  <!-- An ordinary Maven module: it uses the bundles as jars, the way a web application would. -->
  <properties>
    <maven.install.skip>true</maven.install.skip>
  </properties>

  <dependencies>
    <dependency><groupId>org.samovar</groupId><artifactId>org.samovar.transform</artifactId><version>${project.version}</version><scope>test</scope></dependency>
    <dependency><groupId>org.samovar</groupId><artifactId>org.samovar.flow</artifactId><version>${project.version}</version><scope>test</scope></dependency>
    <dependency><groupId>org.samovar</groupId><artifactId>org.samovar.text</artifactId><version>${project.version}</version><scope>test</scope></dependency>
    <dependency><groupId>org.samovar</groupId><artifactId>org.samovar.files</artifactId><version>${project.version}</version><scope>test</scope></dependency>
    <dependency><groupId>org.samovar</groupId><artifactId>org.samovar.xml</artifactId><version>${project.version}</version><scope>test</scope></dependency>
    <dependency><groupId>org.samovar</groupId><artifactId>org.samovar.json</artifactId><version>${project.version}</version><scope>test</scope></dependency>
    <dependency><groupId>org.samovar</groupId><artifactId>org.samovar.excel</artifactId><version>${project.version}</version><scope>test</scope></dependency>
    <dependency><groupId>org.samovar</groupId><artifactId>org.samovar.script</artifactId><version>${project.version}</version><scope>test</scope></dependency>
    <dependency><groupId>org.samovar</groupId><artifactId>org.samovar.database</artifactId><version>${project.version}</version><scope>test</scope></dependency>
    <dependency><groupId>org.samovar</groupId><artifactId>org.samovar.repository</artifactId><version>${project.version}</version><scope>test</scope></dependency>
    <dependency><groupId>org.samovar</groupId><artifactId>org.samovar.cli</artifactId><version>${project.version}</version><scope>test</scope></dependency>
    <dependency><groupId>org.samovar</groupId><artifactId>org.samovar.tests.steps</artifactId><version>${project.version}</version><scope>test</scope></dependency>
    <dependency><groupId>com.fasterxml.jackson.core</groupId><artifactId>jackson-core</artifactId><scope>test</scope></dependency>
    <dependency><groupId>org.junit.jupiter</groupId><artifactId>junit-jupiter</artifactId><scope>test</scope></dependency>
    <dependency><groupId>org.slf4j</groupId><artifactId>slf4j-simple</artifactId><scope>test</scope></dependency>
  </dependencies>
</project>
