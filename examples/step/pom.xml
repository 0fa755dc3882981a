<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>com.example</groupId>
  <artifactId>clamp</artifactId>
  <version>1.0.0</version>
  <description>Adds the step Clamp to Samovar.</description>

  <properties>
    <maven.compiler.release>25</maven.compiler.release>
    <maven.compiler.failOnWarning>true</maven.compiler.failOnWarning>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
  </properties>

  <dependencies>
    <dependency><groupId>org.samovar</groupId><artifactId>org.samovar.engine</artifactId><version>0.1.0-SNAPSHOT</version><scope>provided</scope></dependency>
  </dependencies>

  <build>
    <finalName>clamp</finalName>
    <plugins>
      <!-- These headers make the jar a bundle too, for an Eclipse that has Samovar installed. -->
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <version>3.5.1</version>
        <configuration>
          <archive>
            <manifestEntries>
              <Bundle-ManifestVersion>2</Bundle-ManifestVersion>
              <Bundle-SymbolicName>com.example.clamp</Bundle-SymbolicName>
              <Bundle-Version>${project.version}</Bundle-Version>
              <Require-Bundle>org.samovar.core,org.samovar.model,org.samovar.engine;bundle-version="[0.1,0.2)"</Require-Bundle>
            </manifestEntries>
          </archive>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
