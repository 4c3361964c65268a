export default {
  print: {
    needs: '四颗普通的骰子。',
    tokens: '四种颜色各有十一个营地和五面旗子，另有三位登山者。',
    setUp: {
      pieces: '每位玩家拿一种颜色的营地和旗子。开始时山上没有任何棋子。',
      first: '抽签决定谁先开始，之后把骰子和三位登山者传给左边的玩家。',
    },
    turn: '回合流程',
    variant: '{{name}}：',
    variants: '其他玩法',
  },
};
