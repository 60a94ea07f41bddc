@echo off
rem Starts the JVM for cqlint on Windows. The archive ships this as bin\cqlint.cmd.
setlocal DisableDelayedExpansion

rem The PATH alone is searched: left to itself, cmd would prefer a java.exe in the folder being checked.
set "CQLINT_JAVA="
for %%j in (java.exe) do set "CQLINT_JAVA=%%~$PATH:j"
if defined JAVA_HOME set "CQLINT_JAVA=%JAVA_HOME:"=%\bin\java.exe"
rem The self-contained archive brings its own Java.
if exist "%~dp0..\runtime\bin\java.exe" set "CQLINT_JAVA=%~dp0..\runtime\bin\java.exe"
if not exist "%CQLINT_JAVA%" (
  echo cqlint: Java 17 or newer is needed; set JAVA_HOME or put java.exe on the PATH 1>&2
  exit /b 2
)

"%CQLINT_JAVA%" -Dsun.misc.unsafe.memory.access=allow %CQLINT_OPTS% -jar "%~dp0..\lib\cqlint.jar" %*
exit /b %ERRORLEVEL%
