<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.samovar</groupId>
    <artifactId>samovar-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../..</relativePath>
  </parent>
  <artifactId>org.samovar.outside.tests</artifactId>

  <!-- Builds and runs the examples as their users would, so nothing of Samovar is on this module's class path. -->
  <dependencies>
    <!-- These two only order the build. -->
    <dependency><groupId>org.samovar</groupId><artifactId>samovar</artifactId><version>${project.version}</version><type>pom</type><scope>test</scope>
      <exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions></dependency>
    <dependency><groupId>org.samovar</groupId><artifactId>org.samovar.product</artifactId><version>${project.version}</version><type>pom</type><scope>test</scope>
      <exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions></dependency>
    <dependency><groupId>commons-io</groupId><artifactId>commons-io</artifactId><scope>test</scope></dependency>
    <dependency><groupId>org.apache.tomcat.embed</groupId><artifactId>tomcat-embed-core</artifactId><version>11.0.30</version><scope>test</scope></dependency>
    <dependency><groupId>org.junit.jupiter</groupId><artifactId>junit-jupiter</artifactId><scope>test</scope></dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <executions>
          <execution>
            <id>default-test</id>
            <!-- The jars are staged in this phase. -->
            <phase>integration-test</phase>
          </execution>
        </executions>
        <configuration>
          <!-- Tomcat needs these to look for leaks. A soft reference, as in the JDK's caches, is none. -->
          <argLine>-XX:SoftRefLRUPolicyMSPerMB=0 --add-opens=java.base/java.lang=ALL-UNNAMED --add-opens=java.base/java.io=ALL-UNNAMED --add-opens=java.rmi/sun.rmi.transport=ALL-UNNAMED</argLine>
          <systemPropertyVariables>
            <samovar.root>${root}</samovar.root>
            <samovar.products>${root}/product/org.samovar.product/target/products</samovar.products>
            <samovar.maven>${maven.home}/bin/mvn</samovar.maven>
            <samovar.libraries>${settings.localRepository}</samovar.libraries>
          </systemPropertyVariables>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
