<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.samovar</groupId>
    <artifactId>samovar-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../..</relativePath>
  </parent>
  <artifactId>org.samovar.ui.tests</artifactId>
  <packaging>eclipse-test-plugin</packaging>

  <properties>
    <!-- The tests are over before the optimising compiler would pay. -->
    <tycho.testArgLine>-XX:TieredStopAtLevel=1 -XX:ReservedCodeCacheSize=240m -XX:+UseParallelGC</tycho.testArgLine>
  </properties>

  <dependencies>
    <!-- Only orders the build: what the tests save is run in the product's Pan and Kitchen. -->
    <dependency><groupId>org.samovar</groupId><artifactId>org.samovar.product</artifactId><version>${project.version}</version><type>pom</type><scope>test</scope></dependency>
    <!-- Only orders the build too: its jar goes into dropins. -->
    <dependency><groupId>com.example</groupId><artifactId>clamp</artifactId><version>1.0.0</version><type>pom</type><scope>test</scope></dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-resources-plugin</artifactId>
        <version>3.5.0</version>
        <executions>
          <execution>
            <id>drop-in-the-outside-step</id>
            <phase>pre-integration-test</phase>
            <goals><goal>copy-resources</goal></goals>
            <configuration>
              <outputDirectory>${project.build.directory}/installation/dropins</outputDirectory>
              <resources>
                <resource><directory>${root}/examples/step/target</directory><includes><include>clamp.jar</include></includes></resource>
              </resources>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>org.eclipse.tycho</groupId>
        <artifactId>target-platform-configuration</artifactId>
        <configuration>
          <dependency-resolution>
            <extraRequirements>
              <requirement><type>eclipse-feature</type><id>org.samovar.product.feature</id><versionRange>0.0.0</versionRange></requirement>
              <requirement><type>eclipse-feature</type><id>org.samovar.ide.feature</id><versionRange>0.0.0</versionRange></requirement>
              <requirement><type>eclipse-plugin</type><id>org.samovar.gef.compat</id><versionRange>0.0.0</versionRange></requirement>
            </extraRequirements>
          </dependency-resolution>
        </configuration>
      </plugin>
      <plugin>
        <groupId>org.eclipse.tycho</groupId>
        <artifactId>tycho-surefire-plugin</artifactId>
        <version>${tycho.version}</version>
        <configuration>
          <useUIHarness>true</useUIHarness>
          <useUIThread>false</useUIThread>
          <product>org.samovar.rcp.product</product>
          <application>org.samovar.rcp.spoon</application>
          <forkedProcessTimeoutInSeconds>1500</forkedProcessTimeoutInSeconds>
          <trimStackTrace>false</trimStackTrace>
          <systemProperties>
            <samovar.products>${root}/product/org.samovar.product/target/products</samovar.products>
            <samovar.home>${project.build.directory}/installation</samovar.home>
            <samovar.screenshots>${project.build.directory}/screenshots</samovar.screenshots>
          </systemProperties>
          <environmentVariables><NO_AT_BRIDGE>1</NO_AT_BRIDGE><GDK_BACKEND>x11</GDK_BACKEND><KETTLE_HOME>${project.build.directory}/home</KETTLE_HOME></environmentVariables>
          <bundleStartLevel>
            <bundle><id>org.apache.aries.spifly.dynamic.bundle</id><level>2</level><autoStart>true</autoStart></bundle>
            <bundle><id>slf4j.simple</id><level>2</level><autoStart>true</autoStart></bundle>
            <bundle><id>org.eclipse.equinox.event</id><level>2</level><autoStart>true</autoStart></bundle>
          </bundleStartLevel>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
