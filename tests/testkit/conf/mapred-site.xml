<?xml version="1.0" encoding="UTF-8"?>
<!-- Containers of 1 GiB that start as quickly as they can. -->
<configuration>
  <property><name>mapreduce.framework.name</name><value>yarn</value></property>
  <property><name>mapreduce.application.classpath</name><value>$CLUSTER_JARS/*</value></property>
  <property><name>yarn.app.mapreduce.am.resource.mb</name><value>1024</value></property>
  <property><name>yarn.app.mapreduce.am.command-opts</name><value>-Xmx512m -XX:+UseSerialGC -XX:TieredStopAtLevel=1</value></property>
  <property><name>yarn.app.mapreduce.am.scheduler.heartbeat.interval-ms</name><value>100</value></property>
  <property><name>mapreduce.map.java.opts</name><value>-Xms800m -Xmx800m -XX:+UseSerialGC</value></property>
  <property><name>mapreduce.reduce.java.opts</name><value>-Xms800m -Xmx800m -XX:+UseSerialGC</value></property>
  <property><name>mapreduce.map.maxattempts</name><value>1</value></property>
  <property><name>mapreduce.reduce.maxattempts</name><value>1</value></property>
  <property><name>mapreduce.map.speculative</name><value>false</value></property>
  <property><name>mapreduce.reduce.speculative</name><value>false</value></property>
  <property><name>mapreduce.job.reduce.slowstart.completedmaps</name><value>1</value></property>
  <property><name>mapreduce.client.submit.file.replication</name><value>1</value></property>
</configuration>
