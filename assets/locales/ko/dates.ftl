date-long = { date-month } { $day }일
date-month = { $year }년 { $month }월
date-short = { $year }. { $month }. { $day }.
weekday =
    { $day ->
        [1] 월
        [2] 화
        [3] 수
        [4] 목
        [5] 금
        [6] 토
       *[7] 일
    }
date-and-time = { $date } { $time }
