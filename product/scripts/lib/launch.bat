rem What the launch scripts share: it sets SAMOVAR_JAVA to the JVM with its options, and SAMOVAR_JARS to the class path.
rem The user's arguments do not pass through here, since CALL would expand them a second time.
for %%f in ("%~dp0..") do set "SAMOVAR_DIR=%%~ff"
set "SAMOVAR_JARS=%SAMOVAR_DIR%\lib\class-path.jar;%SAMOVAR_DIR%\dropins\*"

rem Either variable may have been set with quotes.
set SAMOVAR_EXE=java.exe
if defined JAVA_HOME set SAMOVAR_EXE=%JAVA_HOME%\bin\java.exe
if defined PENTAHO_JAVA_HOME set SAMOVAR_EXE=%PENTAHO_JAVA_HOME%\bin\java.exe
set "SAMOVAR_EXE=%SAMOVAR_EXE:"=%"

rem A machine that ran Kettle often still points at Java 8, which cannot load Samovar's classes.
"%SAMOVAR_EXE%" --dry-run -cp "%SAMOVAR_DIR%\lib\class-path.jar" org.samovar.cli.Pan >nul 2>&1
if not "%ERRORLEVEL%"=="0" goto unfit

rem The JVM refuses two collectors, so the user's choice replaces ours.
set SAMOVAR_CHOSEN=- %PENTAHO_DI_JAVA_OPTIONS% %JAVA_TOOL_OPTIONS% %JDK_JAVA_OPTIONS% %_JAVA_OPTIONS%
set "SAMOVAR_CHOSEN=%SAMOVAR_CHOSEN:"=%"
set "SAMOVAR_REST=%SAMOVAR_CHOSEN:+UseG1GC=%"
set "SAMOVAR_REST=%SAMOVAR_REST:+UseSerialGC=%"
set "SAMOVAR_REST=%SAMOVAR_REST:+UseShenandoahGC=%"
set "SAMOVAR_REST=%SAMOVAR_REST:+UseZGC=%"
set "SAMOVAR_OPTIONS="
if not "%SAMOVAR_REST%"=="%SAMOVAR_CHOSEN%" set "SAMOVAR_OPTIONS=-XX:-UseParallelGC"
if defined JAVAMAXMEM set "SAMOVAR_OPTIONS=%SAMOVAR_OPTIONS% -Xmx%JAVAMAXMEM%m"

rem Kettle's users still pass options of Java 8, such as MaxPermSize, and today's JVM would not start with them.
set SAMOVAR_JAVA="%SAMOVAR_EXE%" "@%SAMOVAR_DIR%\lib\jvm.options" -XX:+IgnoreUnrecognizedVMOptions "-Dsamovar.home=%SAMOVAR_DIR%" "-Djava.xml.config.file=%SAMOVAR_DIR%\lib\jaxp.properties" %SAMOVAR_OPTIONS% %PENTAHO_DI_JAVA_OPTIONS%
exit /b 0

:unfit
echo Samovar needs Java 25 or later, but "%SAMOVAR_EXE%" is older or missing. Set PENTAHO_JAVA_HOME or JAVA_HOME. 1>&2
exit /b 1
