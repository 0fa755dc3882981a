<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.samovar</groupId>
    <artifactId>samovar-bom</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../maven</relativePath>
  </parent>
  <artifactId>org.samovar.xml</artifactId>
  <packaging>eclipse-plugin</packaging>
  <description>Steps and entries for XML.</description>

  <!-- For plain Maven users; Tycho reads the manifest. -->
  <dependencies>
    <dependency><groupId>org.samovar</groupId><artifactId>org.samovar.core</artifactId></dependency>
    <dependency><groupId>org.samovar</groupId><artifactId>org.samovar.model</artifactId></dependency>
    <dependency><groupId>org.samovar</groupId><artifactId>org.samovar.engine</artifactId></dependency>
    <dependency><groupId>org.dom4j</groupId><artifactId>dom4j</artifactId></dependency>
    <dependency><groupId>jaxen</groupId><artifactId>jaxen</artifactId></dependency>
    <dependency><groupId>net.sf.saxon</groupId><artifactId>Saxon-HE</artifactId></dependency>
    <!-- Saxon would bring an older release than the product is tested with. -->
    <dependency><groupId>org.xmlresolver</groupId><artifactId>xmlresolver</artifactId></dependency>
  </dependencies>
</project>
