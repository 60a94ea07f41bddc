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

rem Two collectors stop the JVM, so none is chosen if the user may have chosen one.
set "CQLINT_GC="
if not defined CQLINT_OPTS if not defined JAVA_TOOL_OPTIONS if not defined JDK_JAVA_OPTIONS if not defined _JAVA_OPTIONS set "CQLINT_GC=-XX:+UseSerialGC"

rem cqlint makes its class-data archive in the background when it finds none that fits. A damaged one is not used.
if not defined CQLINT_CACHE set "CQLINT_CACHE=%LOCALAPPDATA%\cqlint"
set "CQLINT_ARCHIVE=%CQLINT_CACHE%\archives\cqlint.jsa"
set "CQLINT_SHARING="
if exist "%CQLINT_ARCHIVE%" set CQLINT_SHARING=-XX:+VerifySharedSpaces "-XX:SharedArchiveFile=%CQLINT_ARCHIVE%"

"%CQLINT_JAVA%" "@%~dp0jvm.options" %CQLINT_GC% %CQLINT_SHARING% "-Dcqlint.cache=%CQLINT_CACHE%\." "-Dcqlint.archive=%CQLINT_ARCHIVE%" %CQLINT_OPTS% -cp "%~dp0..\lib\cqlint.jar" io.cqlint.cli.Main %*
exit /b %ERRORLEVEL%
