<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE module PUBLIC "-//Checkstyle//DTD Checkstyle Configuration 1.3//EN" "https://checkstyle.org/dtds/configuration_1_3.dtd">
<!-- What the formatter and the compiler do not check. -->
<module name="Checker">
  <property name="charset" value="UTF-8"/>
  <module name="FileLength"><property name="max" value="400"/></module>
  <!-- Users' scripts call these methods by Kettle's names. -->
  <module name="SuppressionSingleFilter">
    <property name="checks" value="MethodName"/>
    <property name="files" value="script[\\/]kettle[\\/](Const|Value)\.java"/>
  </module>
  <module name="FileTabCharacter"/>
  <module name="TreeWalker">
    <!-- Names -->
    <module name="ConstantName"/>
    <module name="LambdaParameterName"/>
    <module name="LocalFinalVariableName"/>
    <module name="LocalVariableName"/>
    <module name="MemberName"/>
    <module name="MethodName"/>
    <module name="OuterTypeFilename"/>
    <module name="PackageName"/>
    <module name="ParameterName"/>
    <module name="RecordComponentName"/>
    <module name="TypeName"/>

    <!-- Imports -->
    <module name="AvoidStarImport"/>
    <module name="IllegalImport"/>
    <module name="RedundantImport"/>

    <!-- Shape -->
    <module name="ArrayTypeStyle"/>
    <module name="DefaultComesLast"/>
    <module name="EmptyStatement"/>
    <module name="FinalClass"/>
    <module name="HideUtilityClassConstructor"/>
    <module name="MethodLength"><property name="max" value="80"/></module>
    <module name="ModifierOrder"/>
    <module name="MultipleVariableDeclarations"/>
    <module name="NeedBraces"/>
    <module name="NestedIfDepth"><property name="max" value="3"/></module>
    <module name="NestedTryDepth"><property name="max" value="2"/></module>
    <module name="OneStatementPerLine"/>
    <module name="OneTopLevelClass"/>
    <module name="SimplifyBooleanExpression"/>
    <module name="SimplifyBooleanReturn"/>
    <module name="UpperEll"/>

    <!-- Likely faults -->
    <module name="CovariantEquals"/>
    <module name="EmptyCatchBlock"/>
    <module name="EqualsHashCode"/>
    <module name="NoFinalizer"/>
    <module name="StringLiteralEquality"/>

    <!-- House rules -->
    <module name="TodoComment"><property name="format" value="\b(TODO|FIXME|XXX)\b|@author"/></module>
    <module name="MatchXpath">
      <property name="query" value="//OBJBLOCK/VARIABLE_DEF[MODIFIERS/LITERAL_STATIC and not(MODIFIERS/FINAL)]"/>
      <message key="matchxpath.match" value="A static field must be final: runs share one JVM."/>
    </module>
  </module>
</module>
