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
  <dependencies>
    <dependency><groupId>org.samovar</groupId><artifactId>org.samovar.transform</artifactId><version>${project.version}</version><scope>test</scope></dependency>
    <dependency><groupId>org.samovar</groupId><artifactId>org.samovar.flow</artifactId><version>${project.version}</version><scope>test</scope></dependency>
    <dependency><groupId>org.samovar</groupId><artifactId>org.samovar.text</artifactId><version>${project.version}</version><scope>test</scope></dependency>
    <dependency><groupId>org.samovar</groupId><artifactId>org.samovar.files</artifactId><version>${project.version}</version><scope>test</scope></dependency>
    <dependency><groupId>org.samovar</groupId><artifactId>org.samovar.xml</artifactId><version>${project.version}</version><scope>test</scope></dependency>
    <dependency><groupId>org.samovar</groupId><artifactId>org.samovar.json</artifactId><version>${project.version}</version><scope>test</scope></dependency>
    <dependency><groupId>org.samovar</groupId><artifactId>org.samovar.excel</artifactId><version>${project.version}</version><scope>test</scope></dependency>
    <dependency><groupId>org.samovar</groupId><artifactId>org.samovar.script</artifactId><version>${project.version}</version><scope>test</scope></dependency>
    <dependency><groupId>org.samovar</groupId><artifactId>org.samovar.net</artifactId><version>${project.version}</version><scope>test</scope></dependency>
    <dependency><groupId>org.samovar</groupId><artifactId>org.samovar.database</artifactId><version>${project.version}</version><scope>test</scope></dependency>
    <dependency><groupId>org.samovar</groupId><artifactId>org.samovar.repository</artifactId><version>${project.version}</version><scope>test</scope></dependency>
    <dependency><groupId>org.samovar</groupId><artifactId>org.samovar.cli</artifactId><version>${project.version}</version><scope>test</scope></dependency>
    <dependency><groupId>org.samovar</groupId><artifactId>org.samovar.tests.steps</artifactId><version>${project.version}</version><scope>test</scope></dependency>
    <dependency><groupId>tools.jackson.core</groupId><artifactId>jackson-core</artifactId><scope>test</scope></dependency>
    <dependency><groupId>org.junit.jupiter</groupId><artifactId>junit-jupiter</artifactId><scope>test</scope></dependency>
    <dependency><groupId>org.slf4j</groupId><artifactId>slf4j-simple</artifactId><scope>test</scope></dependency>
    <dependency><groupId>org.apache.logging.log4j</groupId><artifactId>log4j-to-slf4j</artifactId><scope>test</scope></dependency>
    <!-- Servers for the network tests. tests/quick fetches these too, without their own dependencies. -->
    <dependency><groupId>org.apache.sshd</groupId><artifactId>sshd-common</artifactId><version>2.21.0</version><scope>test</scope>
      <exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions></dependency>
    <dependency><groupId>org.apache.sshd</groupId><artifactId>sshd-core</artifactId><version>2.21.0</version><scope>test</scope>
      <exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions></dependency>
    <dependency><groupId>org.apache.sshd</groupId><artifactId>sshd-sftp</artifactId><version>2.21.0</version><scope>test</scope>
      <exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions></dependency>
    <dependency><groupId>org.apache.ftpserver</groupId><artifactId>ftpserver-core</artifactId><version>1.2.1</version><scope>test</scope>
      <exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions></dependency>
    <dependency><groupId>org.apache.ftpserver</groupId><artifactId>ftplet-api</artifactId><version>1.2.1</version><scope>test</scope>
      <exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions></dependency>
    <dependency><groupId>org.apache.mina</groupId><artifactId>mina-core</artifactId><version>2.2.10</version><scope>test</scope>
      <exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions></dependency>
    <dependency><groupId>com.github.davidmoten</groupId><artifactId>subethasmtp</artifactId><version>7.2.2</version><scope>test</scope>
      <exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions></dependency>
    <dependency><groupId>com.github.davidmoten</groupId><artifactId>guava-mini</artifactId><version>0.1.7</version><scope>test</scope>
      <exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions></dependency>
  </dependencies>
</project>
