<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>com.example</groupId>
  <artifactId>reports</artifactId>
  <version>1.0.0</version>
  <packaging>war</packaging>
  <description>Runs a job on a schedule inside a web application.</description>

  <properties>
    <maven.compiler.release>25</maven.compiler.release>
    <maven.compiler.failOnWarning>true</maven.compiler.failOnWarning>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
  </properties>

  <dependencyManagement>
    <dependencies>
      <dependency><groupId>org.samovar</groupId><artifactId>samovar-bom</artifactId><version>0.1.0-SNAPSHOT</version><type>pom</type><scope>import</scope></dependency>
    </dependencies>
  </dependencyManagement>

  <dependencies>
    <!-- Only the parts that the job uses. -->
    <dependency><groupId>org.samovar</groupId><artifactId>org.samovar.files</artifactId></dependency>
    <dependency><groupId>org.samovar</groupId><artifactId>org.samovar.flow</artifactId></dependency>
    <dependency><groupId>org.samovar</groupId><artifactId>org.samovar.text</artifactId></dependency>
    <dependency><groupId>org.samovar</groupId><artifactId>org.samovar.transform</artifactId></dependency>
    <dependency><groupId>org.quartz-scheduler</groupId><artifactId>quartz</artifactId><version>2.5.2</version></dependency>
    <dependency><groupId>org.slf4j</groupId><artifactId>slf4j-jdk14</artifactId><version>2.0.20</version><scope>runtime</scope></dependency>
    <dependency><groupId>jakarta.servlet</groupId><artifactId>jakarta.servlet-api</artifactId><version>6.1.0</version><scope>provided</scope></dependency>
  </dependencies>

  <build>
    <finalName>reports</finalName>
    <plugins>
      <plugin>
        <artifactId>maven-war-plugin</artifactId>
        <version>3.5.1</version>
      </plugin>
    </plugins>
  </build>
</project>
