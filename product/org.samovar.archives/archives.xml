<?xml version="1.0" encoding="UTF-8"?>
<!-- Packs the products. Tycho's own archives would wrap the one for macOS in an application that has no executable. -->
<project name="archives">
  <property name="name" value="samovar-${project.version}"/>
  <property name="products" location="../org.samovar.product/target/products/samovar"/>
  <property name="linux" location="${products}/linux/gtk/x86_64"/>
  <!-- p2's records hold paths of the build, and the product has nothing that reads them. -->
  <property name="unused" value="p2/,artifacts.xml"/>
  <available property="linux.built" file="${linux}"/>

  <macrodef name="tarball">
    <attribute name="kind"/>
    <attribute name="home"/>
    <attribute name="scripts" default="*.sh"/>
    <element name="files" implicit="true"/>
    <sequential>
      <tar destfile="target/${name}-@{kind}.tar.gz" compression="gzip" longfile="posix">
        <tarfileset dir="@{home}" prefix="${name}" includes="@{scripts}" filemode="755"/>
        <tarfileset dir="@{home}" prefix="${name}" excludes="*.sh,${unused}"><files/></tarfileset>
      </tar>
    </sequential>
  </macrodef>

  <target name="default" if="linux.built">
    <tarball kind="linux-x86_64" home="${linux}"><exclude name="**/*.bat"/></tarball>
    <tarball kind="cli" home="${linux}" scripts="pan.sh,kitchen.sh">
      <patternset includes="Pan.bat,Kitchen.bat,LICENSE,THIRD-PARTY.txt,dropins/,lib/,samples/" includesfile="${linux}/lib/class-path.txt"/>
    </tarball>
  </target>

  <target name="dist" depends="default">
    <tarball kind="macos-aarch64" home="${products}/macosx/cocoa/aarch64/Eclipse.app/Contents/Eclipse"><exclude name="**/*.bat"/></tarball>
    <zip destfile="target/${name}-windows-x86_64.zip">
      <zipfileset dir="${products}/win32/win32/x86_64" prefix="${name}" excludes="**/*.sh,${unused}"/>
    </zip>
    <zip destfile="target/${name}-site.zip" basedir="../org.samovar.site/target/repository"/>
  </target>
</project>
