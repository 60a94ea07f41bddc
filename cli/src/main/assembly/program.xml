<?xml version="1.0" encoding="UTF-8"?>
<!-- What every archive holds. -->
<component xmlns="http://maven.apache.org/ASSEMBLY-COMPONENT/2.2.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
           xsi:schemaLocation="http://maven.apache.org/ASSEMBLY-COMPONENT/2.2.0 https://maven.apache.org/xsd/assembly-component-2.2.0.xsd">
  <!-- Modes and line endings are stated so that the archives do not depend on the umask or the checkout. -->
  <files>
    <file>
      <source>src/main/launcher/cqlint</source>
      <outputDirectory>bin</outputDirectory>
      <fileMode>0755</fileMode>
      <lineEnding>lf</lineEnding>
    </file>
    <file>
      <source>src/main/launcher/cqlint.cmd</source>
      <outputDirectory>bin</outputDirectory>
      <fileMode>0644</fileMode>
      <lineEnding>crlf</lineEnding>
    </file>
    <file>
      <source>src/main/launcher/jvm.options</source>
      <outputDirectory>bin</outputDirectory>
      <fileMode>0644</fileMode>
      <lineEnding>lf</lineEnding>
    </file>
    <file>
      <source>${project.build.directory}/cqlint.jar</source>
      <outputDirectory>lib</outputDirectory>
      <fileMode>0644</fileMode>
    </file>
    <file>
      <source>${project.build.directory}/cqlint.bash</source>
      <outputDirectory>completion</outputDirectory>
      <fileMode>0644</fileMode>
      <lineEnding>lf</lineEnding>
    </file>
    <file>
      <source>${project.build.outputDirectory}/META-INF/THIRD-PARTY.txt</source>
      <fileMode>0644</fileMode>
      <lineEnding>lf</lineEnding>
    </file>
  </files>
</component>
