SELECT d_year, c_nation, SUM(lo_revenue - lo_supplycost) AS profit
FROM lineorder
JOIN ssb_supplier ON lo_suppkey = s_suppkey
JOIN ssb_customer ON lo_custkey = c_custkey
JOIN ssb_part ON lo_partkey = p_partkey
JOIN ssb_date ON lo_orderdate = d_datekey
WHERE c_region = 'AMERICA'
  AND s_region = 'AMERICA'
  AND p_mfgr IN ('MFGR#1', 'MFGR#2')
GROUP BY d_year, c_nation
ORDER BY d_year, c_nation
