SELECT d_year, i_brand_id, i_brand, SUM(ss_ext_sales_price) AS sales
FROM store_sales
JOIN item ON ss_item_sk = i_item_sk
JOIN date_dim ON ss_sold_date_sk = d_date_sk
WHERE i_manufact_id = 128
  AND d_moy = 11
GROUP BY d_year, i_brand_id, i_brand
ORDER BY d_year NULLS LAST, sales DESC NULLS LAST, i_brand_id NULLS LAST, i_brand NULLS LAST
LIMIT 100
