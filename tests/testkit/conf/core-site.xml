<?xml version="1.0" encoding="UTF-8"?>
<!-- The site files of bin/hadoop-cluster, which sets the variables. -->
<configuration>
  <property><name>fs.defaultFS</name><value>hdfs://localhost:8020</value></property>
  <property><name>hadoop.tmp.dir</name><value>${env.CLUSTER_HOME}</value></property>
</configuration>
