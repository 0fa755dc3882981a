<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.samovar</groupId>
    <artifactId>samovar-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../..</relativePath>
  </parent>
  <artifactId>org.samovar.product.tests</artifactId>

  <!-- Starts the built product in processes of its own, so nothing of Samovar is on this module's class path. -->
  <properties>
    <maven.install.skip>true</maven.install.skip>
  </properties>

  <dependencies>
    <!-- These three only order the build. -->
    <dependency><groupId>org.samovar</groupId><artifactId>org.samovar.archives</artifactId><version>${project.version}</version><type>pom</type><scope>test</scope></dependency>
    <dependency><groupId>org.samovar</groupId><artifactId>org.samovar.plain.eclipse</artifactId><version>${project.version}</version><type>pom</type><scope>test</scope></dependency>
    <dependency><groupId>org.samovar</groupId><artifactId>org.samovar.tests.steps</artifactId><version>${project.version}</version><type>pom</type><scope>test</scope>
      <exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions></dependency>
    <dependency><groupId>org.junit.jupiter</groupId><artifactId>junit-jupiter</artifactId><scope>test</scope></dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <systemPropertyVariables>
            <samovar.products>${root}/product/org.samovar.product/target/products</samovar.products>
            <samovar.archives>${root}/product/org.samovar.archives/target/samovar-${project.version}</samovar.archives>
            <samovar.site>${root}/product/org.samovar.site/target/repository</samovar.site>
            <samovar.plain.eclipse>${root}/tests/org.samovar.plain.eclipse/target/products/plain/linux/gtk/x86_64</samovar.plain.eclipse>
            <samovar.test.probe>${root}/tests/org.samovar.tests.probe/target/org.samovar.tests.probe-${project.version}.jar</samovar.test.probe>
            <samovar.test.steps>${root}/tests/org.samovar.tests.steps/target/org.samovar.tests.steps-${project.version}.jar</samovar.test.steps>
          </systemPropertyVariables>
          <!-- The tests make files with accents in their names. -->
          <environmentVariables><LC_ALL>C.UTF-8</LC_ALL></environmentVariables>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
