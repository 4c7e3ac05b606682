chapter-first-rolls = 첫 굴림
chapter-good-company = 길동무
chapter-felt = 펠트
chapter-arrows = 화살표
chapter-glass = 유리
chapter-steel = 쇠구슬
chapter-cups = 컵
chapter-doors = 문
chapter-tunnels = 터널
chapter-all-together = 모두 함께
chapter-in-the-way = 훼방꾼
chapter-blue-brakes = 파란 브레이크
chapter-ten-moves = 10수 안에
chapter-crowds = 북적북적
chapter-long-journeys = 먼 길
chapter-records = 최장 기록
chapter-attic = 다락방

the-journey = 여정
to-the-map = 지도로
expert = 고수
kind-lesson = 연습
kind-twin = 쌍둥이
lesson-notice = 눈여겨보세요. { $trick }
lesson-trick = 요령: { $trick }
twin-of = ‘{ $level }’에서 한 칸만 바뀌었습니다. 예전 풀이는 통하지 않습니다.
twin-was = 전에는 { $tile }
try-the-twin = 쌍둥이 레벨
card-best = 최고 기록 { $best }수
card-best-helped = 최고 기록 { $best }수, 도움받음
card-in-progress = 진행 중
card-par = 최소 { $par }수
count-won = 깬 레벨 { $count }
count-at-par = 최소 수 { $count }
count-unaided = 도움 없이 { $count }

chapter-ended =
    { $left ->
        [0] 챕터 완료!
       *[other] 끝! 남은 레벨은 { $left }개
    }
chapter-stars = 별 { $most }개 중 { $stars }개
on-to-chapter = 다음: { $chapter }
try-the-experts = 고수 레벨
to-the-finale = 전체 길 보기
finale-title = 구슬이 집에 돌아왔습니다
finale-again = 다시 보기
run-reaches = 길은 ‘{ $chapter }’까지 놓였습니다
run-missing = 레벨 { $all }개를 더 깨면 구슬이 집에 돌아갑니다. 그중 { $here }개가 이 챕터에 있습니다.
run-build-on = 이어서 놓기
finale-about =
    { $left ->
        [0] 모든 레벨을 깼습니다. 플레이해 주셔서 고맙습니다.
       *[other] 큰길은 여기서 끝나지만 레벨 { $left }개가 아직 기다립니다. 플레이해 주셔서 고맙습니다.
    }
credits = 크레딧
credits-text =
    원작은 백준 온라인 저지의 13459번, 13460번 문제 “구슬 탈출”입니다.
    코드, 레벨, 그림, 음악, 번역은 AI 모델이 만들었습니다.
    Rust와 Bevy, bevy_tweening, rodio로 만들었습니다.
    영문 글꼴은 Noto Sans와 Vollkorn, 아이콘은 Lucide입니다.

new-piece = 새 장치: { $piece }
more-pieces = ‘장치’를 누르면 { $count }개 더
lesson-tilt =
    { $device ->
        [touch] 아무 곳이나 밀어서 기울이세요
        [mouse] 보드를 끌거나 가장자리를 클릭해 기울이세요
       *[keys] { $keys } 키로 기울이세요
    }
lesson-undo =
    { $device ->
        [touch] { $key } 버튼으로 한 수 되돌릴 수 있습니다
        [mouse] { $key } 버튼으로 한 수 되돌릴 수 있습니다
       *[keys] { $key } 키로 한 수 되돌릴 수 있습니다
    }
lesson-help =
    { $device ->
        [touch] { $key } 버튼을 누를 때마다 도움을 더 줍니다
        [mouse] { $key } 버튼을 누를 때마다 도움을 조금씩 더 줍니다
       *[keys] { $key } 키를 누를 때마다 도움을 조금씩 더 줍니다
    }
note-more = 더 보기 ({ $page }/{ $pages })
design-classic = 기본
design-ribbon = 리본
design-pinstripe = 잔줄무늬
design-peppermint = 박하사탕
design-agate = 마노
design-gilded = 금박
design-comet = 혜성
design-of-marble = 빨간 구슬: { $name }
design-to-earn = 별 { $stars }개를 모으면 받는 무늬: { $name }
card-best-and-unaided = 최고 기록 { $best }수, 혼자서는 { $unaided }수
