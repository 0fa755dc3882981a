<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>org.samovar</groupId>
  <artifactId>samovar-parent</artifactId>
  <version>0.1.0-SNAPSHOT</version>
  <packaging>pom</packaging>

  <name>Samovar</name>
  <description>Runs Kettle transformations on a columnar engine.</description>
  <licenses>
    <license>
      <name>Apache-2.0</name>
      <url>https://www.apache.org/licenses/LICENSE-2.0</url>
    </license>
  </licenses>

  <properties>
    <!-- Keep in step with .mvn/extensions.xml. -->
    <tycho.version>4.0.13</tycho.version>
    <!-- tests/quick reads these five too. The compiler is the one that Tycho brings. -->
    <checkstyle.version>10.26.1</checkstyle.version>
    <ecj.version>3.41.0</ecj.version>
    <formatter.version>2.80.0</formatter.version>
    <junit.version>5.13.4</junit.version>
    <junit.platform.version>1.13.4</junit.platform.version>

    <root>${maven.multiModuleProjectDirectory}</root>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <maven.compiler.release>17</maven.compiler.release>
    <!-- Never resolve bundles from an earlier "install". -->
    <tycho.localArtifacts>ignore</tycho.localArtifacts>
  </properties>

  <modules>
    <module>bundles</module>
    <module>features</module>
    <module>product/org.samovar.product</module>
    <module>tests</module>
  </modules>

  <!-- For plain Maven users; Tycho reads the manifests and the target. Keep the versions in step with the target. -->
  <dependencyManagement>
    <dependencies>
      <dependency><groupId>org.eclipse.emf</groupId><artifactId>org.eclipse.emf.common</artifactId><version>2.44.0</version>
        <exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions></dependency>
      <dependency><groupId>org.eclipse.emf</groupId><artifactId>org.eclipse.emf.ecore</artifactId><version>2.41.0</version>
        <exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions></dependency>
      <dependency><groupId>com.fasterxml.jackson.core</groupId><artifactId>jackson-core</artifactId><version>2.20.1</version></dependency>
      <dependency><groupId>org.mozilla</groupId><artifactId>rhino</artifactId><version>1.9.1</version></dependency>
      <dependency><groupId>com.h2database</groupId><artifactId>h2</artifactId><version>2.4.240</version></dependency>
      <dependency><groupId>com.mysql</groupId><artifactId>mysql-connector-j</artifactId><version>9.7.0</version>
        <exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions></dependency>
      <dependency><groupId>org.postgresql</groupId><artifactId>postgresql</artifactId><version>42.7.8</version>
        <exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions></dependency>
      <dependency><groupId>org.xerial</groupId><artifactId>sqlite-jdbc</artifactId><version>3.50.3.0</version></dependency>
      <dependency><groupId>commons-codec</groupId><artifactId>commons-codec</artifactId><version>1.20.0</version></dependency>
      <dependency><groupId>commons-io</groupId><artifactId>commons-io</artifactId><version>2.21.0</version></dependency>
      <dependency><groupId>commons-logging</groupId><artifactId>commons-logging</artifactId><version>1.3.5</version></dependency>
      <dependency><groupId>org.apache.commons</groupId><artifactId>commons-compress</artifactId><version>1.28.0</version></dependency>
      <dependency><groupId>org.apache.commons</groupId><artifactId>commons-lang3</artifactId><version>3.20.0</version></dependency>
      <dependency><groupId>org.apache.commons</groupId><artifactId>commons-text</artifactId><version>1.14.0</version></dependency>
      <dependency><groupId>org.apache.commons</groupId><artifactId>commons-vfs2</artifactId><version>2.10.0</version></dependency>
      <dependency><groupId>org.slf4j</groupId><artifactId>slf4j-api</artifactId><version>2.0.17</version></dependency>
      <dependency><groupId>org.slf4j</groupId><artifactId>slf4j-simple</artifactId><version>2.0.17</version></dependency>
      <dependency><groupId>org.junit.jupiter</groupId><artifactId>junit-jupiter</artifactId><version>${junit.version}</version></dependency>
    </dependencies>
  </dependencyManagement>

  <build>
    <pluginManagement>
      <plugins>
        <plugin>
          <groupId>org.codehaus.mojo</groupId>
          <artifactId>exec-maven-plugin</artifactId>
          <version>3.5.1</version>
        </plugin>
        <plugin>
          <groupId>org.eclipse.tycho</groupId>
          <artifactId>tycho-compiler-plugin</artifactId>
          <version>${tycho.version}</version>
          <configuration>
            <failOnWarning>true</failOnWarning>
            <showWarnings>true</showWarnings>
            <useProjectSettings>false</useProjectSettings>
            <compilerArgs>
              <arg>-properties</arg>
              <arg>${root}/config/compiler.prefs</arg>
              <arg>-nowarn:[${project.basedir}/src-gen]</arg>
            </compilerArgs>
          </configuration>
        </plugin>
        <!-- The plain Maven test modules get the same compiler and the same warnings. -->
        <plugin>
          <artifactId>maven-compiler-plugin</artifactId>
          <version>3.14.0</version>
          <configuration>
            <compilerId>eclipse</compilerId>
            <failOnWarning>true</failOnWarning>
            <showDeprecation>true</showDeprecation>
            <proc>none</proc>
            <compilerArgs>
              <arg>-properties</arg>
              <arg>${root}/config/compiler.prefs</arg>
            </compilerArgs>
          </configuration>
          <dependencies>
            <dependency><groupId>org.codehaus.plexus</groupId><artifactId>plexus-compiler-eclipse</artifactId><version>2.15.0</version></dependency>
            <dependency><groupId>org.eclipse.jdt</groupId><artifactId>ecj</artifactId><version>${ecj.version}</version></dependency>
          </dependencies>
        </plugin>
        <plugin>
          <artifactId>maven-surefire-plugin</artifactId>
          <version>3.5.4</version>
        </plugin>
      </plugins>
    </pluginManagement>

    <plugins>
      <plugin>
        <groupId>org.eclipse.tycho</groupId>
        <artifactId>tycho-maven-plugin</artifactId>
        <version>${tycho.version}</version>
        <extensions>true</extensions>
      </plugin>
      <plugin>
        <groupId>org.eclipse.tycho</groupId>
        <artifactId>target-platform-configuration</artifactId>
        <version>${tycho.version}</version>
        <configuration>
          <target>
            <file>${root}/targetplatform/samovar.target</file>
          </target>
          <executionEnvironment>JavaSE-17</executionEnvironment>
        </configuration>
      </plugin>
      <plugin>
        <groupId>org.eclipse.tycho</groupId>
        <artifactId>tycho-packaging-plugin</artifactId>
        <version>${tycho.version}</version>
        <configuration>
          <!-- Install the hand-written poms, not ones derived from the manifests. -->
          <skipPomGeneration>true</skipPomGeneration>
        </configuration>
      </plugin>
      <!-- The top target/ folder belongs to ./samovar and tests/quick. -->
      <plugin>
        <artifactId>maven-clean-plugin</artifactId>
        <version>3.2.0</version>
        <inherited>false</inherited>
        <configuration>
          <skip>true</skip>
        </configuration>
      </plugin>

      <!-- Both checks run once, over all written source, before "verify" compiles anything. -->
      <plugin>
        <groupId>com.diffplug.spotless</groupId>
        <artifactId>spotless-maven-plugin</artifactId>
        <version>2.46.1</version>
        <inherited>false</inherited>
        <executions>
          <execution>
            <goals><goal>check</goal></goals>
          </execution>
        </executions>
        <configuration>
          <lineEndings>UNIX</lineEndings>
          <java>
            <includes><include>**/*.java</include></includes>
            <excludes><exclude>**/src-gen/**</exclude><exclude>**/target/**</exclude></excludes>
            <palantirJavaFormat><version>${formatter.version}</version></palantirJavaFormat>
          </java>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-checkstyle-plugin</artifactId>
        <version>3.6.0</version>
        <inherited>false</inherited>
        <executions>
          <execution>
            <goals><goal>check</goal></goals>
          </execution>
        </executions>
        <configuration>
          <configLocation>config/checkstyle.xml</configLocation>
          <sourceDirectories><directory>${project.basedir}</directory></sourceDirectories>
          <excludes>**/src-gen/**,**/target/**</excludes>
        </configuration>
        <dependencies>
          <dependency><groupId>com.puppycrawl.tools</groupId><artifactId>checkstyle</artifactId><version>${checkstyle.version}</version></dependency>
        </dependencies>
      </plugin>
    </plugins>
  </build>
</project>
