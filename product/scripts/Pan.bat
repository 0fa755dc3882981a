@echo off
rem Runs a transformation: see Pan.bat /help.
setlocal DisableDelayedExpansion
call "%~dp0lib\launch.bat"
if errorlevel 1 exit /b 1
%SAMOVAR_JAVA% -cp "%SAMOVAR_JARS%" org.samovar.cli.Pan %*
exit /b %ERRORLEVEL%
