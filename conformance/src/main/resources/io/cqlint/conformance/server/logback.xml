<configuration>
  <appender name="stderr" class="ch.qos.logback.core.ConsoleAppender">
    <target>System.err</target>
    <encoder>
      <pattern>%-5level [%thread] %date{ISO8601} %F:%L - %msg%n%ex{4}</pattern>
    </encoder>
  </appender>
  <logger name="org.apache.cassandra.audit.FileAuditLogger" level="INFO"/>
  <logger name="org.apache.cassandra.db.monitoring.MonitoringTask" level="DEBUG"/>
  <root level="ERROR">
    <appender-ref ref="stderr"/>
  </root>
</configuration>
