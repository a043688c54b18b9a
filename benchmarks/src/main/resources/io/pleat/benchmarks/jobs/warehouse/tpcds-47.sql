SELECT i_category, i_brand, s_store_name, s_company_name, d_year, d_moy, average, sales,
  sales_before, sales_after
FROM (
  SELECT i_category, i_brand, s_store_name, s_company_name, d_year, d_moy, sales,
    AVG(sales) OVER (
      PARTITION BY i_category, i_brand, s_store_name, s_company_name, d_year) AS average,
    LAG(sales) OVER (
      PARTITION BY i_category, i_brand, s_store_name, s_company_name ORDER BY d_year, d_moy) AS sales_before,
    LEAD(sales) OVER (
      PARTITION BY i_category, i_brand, s_store_name, s_company_name ORDER BY d_year, d_moy) AS sales_after,
    LAG(d_moy) OVER (
      PARTITION BY i_category, i_brand, s_store_name, s_company_name ORDER BY d_year, d_moy) AS month_before,
    LEAD(d_moy) OVER (
      PARTITION BY i_category, i_brand, s_store_name, s_company_name ORDER BY d_year, d_moy) AS month_after
  FROM (
    SELECT i_category, i_brand, s_store_name, s_company_name, d_year, d_moy,
      SUM(ss_sales_price) AS sales
    FROM store_sales
    JOIN date_dim ON ss_sold_date_sk = d_date_sk
    JOIN item ON ss_item_sk = i_item_sk
    JOIN store ON ss_store_sk = s_store_sk
    WHERE d_year BETWEEN 1998 AND 2000
      AND d_year * 100 + d_moy BETWEEN 199812 AND 200001
      AND i_category IS NOT NULL
      AND i_brand IS NOT NULL
      AND s_store_name IS NOT NULL
      AND s_company_name IS NOT NULL
    GROUP BY i_category, i_brand, s_store_name, s_company_name, d_year, d_moy
  ) months
) compared
WHERE d_year = 1999
  AND month_before IS NOT NULL
  AND month_after IS NOT NULL
  AND average > 0
  AND ABS(sales - average) * 10 > average
ORDER BY sales - average NULLS LAST, s_store_name NULLS LAST, i_category NULLS LAST,
  i_brand NULLS LAST, s_company_name NULLS LAST, d_moy NULLS LAST
LIMIT 100
