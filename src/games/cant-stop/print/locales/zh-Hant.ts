export default {
  print: {
    needs: '四顆普通的骰子。',
    tokens: '四種顏色各有十一個營地和五面旗子，另有三位登山者。',
    setUp: {
      pieces: '每位玩家拿一種顏色的營地和旗子。開始時山上沒有任何棋子。',
      first: '抽籤決定誰先開始，之後把骰子和三位登山者傳給左邊的玩家。',
    },
    turn: '回合流程',
    variant: '{{name}}：',
    variants: '其他玩法',
  },
};
