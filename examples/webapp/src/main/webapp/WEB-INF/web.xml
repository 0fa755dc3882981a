<?xml version="1.0" encoding="UTF-8"?>
<web-app xmlns="https://jakarta.ee/xml/ns/jakartaee" version="6.1" metadata-complete="true">
  <!-- The container need not search the jars for fragments. -->
  <absolute-ordering/>
  <listener>
    <listener-class>com.example.reports.Schedule</listener-class>
  </listener>
</web-app>
