SELECT d_year, i_category_id, i_category, SUM(ss_ext_sales_price) AS sales
FROM store_sales
JOIN item ON ss_item_sk = i_item_sk
JOIN date_dim ON ss_sold_date_sk = d_date_sk
WHERE i_manager_id = 1
  AND d_year = 2000
  AND d_moy = 11
GROUP BY d_year, i_category_id, i_category
ORDER BY sales DESC NULLS LAST, d_year NULLS LAST, i_category_id NULLS LAST,
  i_category NULLS LAST
LIMIT 100
