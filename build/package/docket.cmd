@echo off
rem The `docket` command of an installed app. It needs no Node.
setlocal
set "ELECTRON_RUN_AS_NODE=1"
"%~dp0..\..\Docket.exe" "%~dp0..\app.asar.unpacked\out\node\cli.js" %*
