@echo off
rem Starts the IDE: Spoon.bat [-data WORKSPACE] [FILE...]
setlocal DisableDelayedExpansion
call "%~dp0lib\launch.bat"
if errorlevel 1 goto unfit
pushd "%SAMOVAR_DIR%\plugins"
for %%f in (org.eclipse.equinox.launcher_*.jar) do set "SAMOVAR_LAUNCHER=%%f"
popd

rem Of two workspaces the last counts. Eclipse exits with 23 or 24 to be started again, as after a change of theme.
:start
%SAMOVAR_JAVA% -jar "%SAMOVAR_DIR%\plugins\%SAMOVAR_LAUNCHER%" -data "%USERPROFILE%\samovar-workspace" -product org.samovar.rcp.product -application org.samovar.rcp.spoon %*
if "%ERRORLEVEL%"=="23" goto start
if "%ERRORLEVEL%"=="24" goto start
exit /b %ERRORLEVEL%

rem After a double click the window would close before the message is read.
:unfit
pause
exit /b 1
