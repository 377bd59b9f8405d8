<!-- The Neo4j release of the managed server. After changing it, run `make neo4j-jars`. -->
<project>
  <modelVersion>4.0.0</modelVersion>
  <groupId>wordgraft</groupId>
  <artifactId>managed-server</artifactId>
  <version>0</version>
  <dependencies>
    <dependency>
      <groupId>org.neo4j</groupId>
      <artifactId>neo4j</artifactId>
      <version>5.26.30</version>
    </dependency>
  </dependencies>
</project>
