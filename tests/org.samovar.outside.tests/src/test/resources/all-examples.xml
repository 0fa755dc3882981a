<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>com.example</groupId>
  <artifactId>all-examples</artifactId>
  <version>1</version>
  <packaging>pom</packaging>
  <modules>
    <module>embedding</module>
    <module>lean</module>
    <module>step</module>
    <module>webapp</module>
  </modules>
</project>
