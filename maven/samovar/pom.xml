<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.samovar</groupId>
    <artifactId>samovar-bom</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>samovar</artifactId>
  <description>The engine with all its steps and job entries.</description>

  <dependencies>
    <dependency><groupId>org.samovar</groupId><artifactId>org.samovar.engine</artifactId></dependency>
    <dependency><groupId>org.samovar</groupId><artifactId>org.samovar.flow</artifactId></dependency>
    <dependency><groupId>org.samovar</groupId><artifactId>org.samovar.transform</artifactId></dependency>
    <dependency><groupId>org.samovar</groupId><artifactId>org.samovar.text</artifactId></dependency>
    <dependency><groupId>org.samovar</groupId><artifactId>org.samovar.files</artifactId></dependency>
    <dependency><groupId>org.samovar</groupId><artifactId>org.samovar.xml</artifactId></dependency>
    <dependency><groupId>org.samovar</groupId><artifactId>org.samovar.json</artifactId></dependency>
    <dependency><groupId>org.samovar</groupId><artifactId>org.samovar.excel</artifactId></dependency>
    <dependency><groupId>org.samovar</groupId><artifactId>org.samovar.script</artifactId></dependency>
    <dependency><groupId>org.samovar</groupId><artifactId>org.samovar.net</artifactId></dependency>
    <dependency><groupId>org.samovar</groupId><artifactId>org.samovar.database</artifactId></dependency>
    <dependency><groupId>org.samovar</groupId><artifactId>org.samovar.repository</artifactId></dependency>
  </dependencies>

  <!-- A jar with only the licence, so that a dependency on it needs no type. -->
  <build>
    <resources>
      <resource>
        <directory>${root}</directory>
        <includes><include>LICENSE</include></includes>
        <targetPath>META-INF</targetPath>
      </resource>
    </resources>
  </build>
</project>
