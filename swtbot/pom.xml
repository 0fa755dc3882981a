<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.samovar</groupId>
    <artifactId>samovar-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>org.samovar.swtbot</artifactId>
  <packaging>eclipse-test-plugin</packaging>

  <!-- The root pom's profile "swtbot" holds both sites' addresses, and puts current GEF in the target. -->
  <repositories>
    <repository><id>swtbot</id><layout>p2</layout><url>${swtbot.site}</url></repository>
  </repositories>

  <dependencies>
    <!-- Tycho does not order the build by the extra requirements below. -->
    <dependency><groupId>org.samovar</groupId><artifactId>org.samovar.product.feature</artifactId><version>${project.version}</version><type>pom</type><scope>test</scope></dependency>
    <dependency><groupId>org.samovar</groupId><artifactId>org.samovar.ide.feature</artifactId><version>${project.version}</version><type>pom</type><scope>test</scope></dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.eclipse.tycho</groupId>
        <artifactId>target-platform-configuration</artifactId>
        <configuration>
          <target combine.children="append">
            <file>${project.basedir}/swtbot.target</file>
          </target>
          <dependency-resolution>
            <extraRequirements>
              <requirement><type>eclipse-feature</type><id>org.samovar.product.feature</id><versionRange>0.0.0</versionRange></requirement>
              <requirement><type>eclipse-feature</type><id>org.samovar.ide.feature</id><versionRange>0.0.0</versionRange></requirement>
            </extraRequirements>
          </dependency-resolution>
        </configuration>
      </plugin>
      <plugin>
        <groupId>org.eclipse.tycho</groupId>
        <artifactId>tycho-compiler-plugin</artifactId>
        <configuration>
          <failOnWarning>true</failOnWarning>
        </configuration>
      </plugin>
      <plugin>
        <groupId>org.eclipse.tycho</groupId>
        <artifactId>tycho-surefire-plugin</artifactId>
        <version>${tycho.version}</version>
        <configuration>
          <!-- SWTBot brings JUnit 4 along. -->
          <providerHint>junit6</providerHint>
          <useUIHarness>true</useUIHarness>
          <useUIThread>false</useUIThread>
          <product>org.samovar.rcp.product</product>
          <application>org.samovar.rcp.spoon</application>
          <forkedProcessTimeoutInSeconds>600</forkedProcessTimeoutInSeconds>
          <trimStackTrace>false</trimStackTrace>
          <systemProperties>
            <samovar.samples>${root}/samples</samovar.samples>
            <org.eclipse.swtbot.keyboard.layout>EN_US</org.eclipse.swtbot.keyboard.layout>
            <org.eclipse.swtbot.playback.poll.delay>100</org.eclipse.swtbot.playback.poll.delay>
            <org.eclipse.swtbot.screenshots.dir>${project.build.directory}/screenshots</org.eclipse.swtbot.screenshots.dir>
            <org.eclipse.swtbot.search.timeout>20000</org.eclipse.swtbot.search.timeout>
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
