<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.samovar</groupId>
    <artifactId>samovar-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>samovar-bom</artifactId>
  <packaging>pom</packaging>
  <description>The versions of Samovar's jars.</description>

  <!-- This is also the parent of every module that is published as a Maven jar. -->
  <properties>
    <maven.install.skip>false</maven.install.skip>
    <maven.deploy.skip>false</maven.deploy.skip>
  </properties>

  <modules>
    <module>samovar</module>
  </modules>

  <dependencyManagement>
    <dependencies>
      <dependency><groupId>org.samovar</groupId><artifactId>samovar</artifactId><version>${project.version}</version></dependency>
      <dependency><groupId>org.samovar</groupId><artifactId>org.samovar.core</artifactId><version>${project.version}</version></dependency>
      <dependency><groupId>org.samovar</groupId><artifactId>org.samovar.model</artifactId><version>${project.version}</version></dependency>
      <dependency><groupId>org.samovar</groupId><artifactId>org.samovar.engine</artifactId><version>${project.version}</version></dependency>
      <dependency><groupId>org.samovar</groupId><artifactId>org.samovar.flow</artifactId><version>${project.version}</version></dependency>
      <dependency><groupId>org.samovar</groupId><artifactId>org.samovar.transform</artifactId><version>${project.version}</version></dependency>
      <dependency><groupId>org.samovar</groupId><artifactId>org.samovar.text</artifactId><version>${project.version}</version></dependency>
      <dependency><groupId>org.samovar</groupId><artifactId>org.samovar.files</artifactId><version>${project.version}</version></dependency>
      <dependency><groupId>org.samovar</groupId><artifactId>org.samovar.xml</artifactId><version>${project.version}</version></dependency>
      <dependency><groupId>org.samovar</groupId><artifactId>org.samovar.json</artifactId><version>${project.version}</version></dependency>
      <dependency><groupId>org.samovar</groupId><artifactId>org.samovar.excel</artifactId><version>${project.version}</version></dependency>
      <dependency><groupId>org.samovar</groupId><artifactId>org.samovar.script</artifactId><version>${project.version}</version></dependency>
      <dependency><groupId>org.samovar</groupId><artifactId>org.samovar.net</artifactId><version>${project.version}</version></dependency>
      <dependency><groupId>org.samovar</groupId><artifactId>org.samovar.database</artifactId><version>${project.version}</version></dependency>
      <dependency><groupId>org.samovar</groupId><artifactId>org.samovar.repository</artifactId><version>${project.version}</version></dependency>
    </dependencies>
  </dependencyManagement>

  <!-- All this comes after "package", so building the product does not wait for it. -->
  <build>
    <plugins>
      <plugin>
        <groupId>org.eclipse.tycho</groupId>
        <artifactId>tycho-source-plugin</artifactId>
        <version>${tycho.version}</version>
        <executions>
          <execution>
            <phase>pre-integration-test</phase>
            <goals><goal>plugin-source</goal></goals>
          </execution>
        </executions>
      </plugin>
      <!-- A published pom stands alone: no parent, no Tycho, and no say in the versions of an application's libraries. -->
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>flatten-maven-plugin</artifactId>
        <version>1.10.2</version>
        <executions>
          <execution>
            <phase>pre-integration-test</phase>
            <goals><goal>flatten</goal></goals>
          </execution>
        </executions>
        <configuration>
          <flattenMode>ossrh</flattenMode>
          <pomElements><dependencyManagement>keep</dependencyManagement><build>remove</build></pomElements>
          <updatePomFile>true</updatePomFile>
          <outputDirectory>${project.build.directory}</outputDirectory>
        </configuration>
      </plugin>
      <!-- org.samovar.outside.tests builds the examples against this folder. -->
      <plugin>
        <artifactId>maven-deploy-plugin</artifactId>
        <version>3.2.0</version>
        <executions>
          <execution>
            <id>stage</id>
            <phase>integration-test</phase>
            <goals><goal>deploy</goal></goals>
            <configuration>
              <altDeploymentRepository>staged::file:${root}/maven/target/repository</altDeploymentRepository>
              <deployAtEnd>false</deployAtEnd>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
